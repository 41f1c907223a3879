//! Measures how long a run would have taken alone.
//!
//! Submissions that are checked side by side wait for the same processors. That waiting is not
//! counted, so a slow program has the same time limit in a class as it has by itself.

use crate::processes::Activity;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

/// This is long enough for a program that wants a processor to get some of its time.
const READING_INTERVAL: Duration = Duration::from_millis(250);

static RUNNING: AtomicU32 = AtomicU32::new(0);

pub(crate) struct Stopwatch {
    counted: Duration,
    last_reading: Instant,
    last_processor_time: Duration,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        RUNNING.fetch_add(1, Ordering::Relaxed);
        Self {
            counted: Duration::ZERO,
            last_reading: Instant::now(),
            last_processor_time: Duration::ZERO,
        }
    }

    /// `read_activity` is slow, so it is seldom called.
    pub(crate) fn elapsed(&mut self, read_activity: impl FnOnce() -> Activity) -> Duration {
        let interval = self.last_reading.elapsed();
        if interval >= READING_INTERVAL {
            self.last_reading += interval;
            let activity = read_activity();
            let total = activity.processor_time;
            // The total falls when one of the run's processes ends.
            let used = (activity.wants_a_processor || total != self.last_processor_time)
                .then(|| total.saturating_sub(self.last_processor_time));
            self.counted += time_to_count(interval, used, RUNNING.load(Ordering::Relaxed));
            self.last_processor_time = total;
        }
        self.counted
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        RUNNING.fetch_sub(1, Ordering::Relaxed);
    }
}

/// `used` is the run's processor time in the interval, or `None` if it slept. A run that works is
/// counted at least an equal share of the interval, so that every run reaches the limit in the end.
fn time_to_count(interval: Duration, used: Option<Duration>, runs: u32) -> Duration {
    used.map_or(interval, |used| used.clamp(interval / runs, interval))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_is_kept_waiting_for_a_processor_is_not_taken_to_sleep() {
        let interval = Duration::from_secs(4);
        let counted = |wants_a_processor| {
            let mut runs = [Stopwatch::start(), Stopwatch::start()];
            runs[0].last_reading -= interval;
            runs[0].elapsed(|| Activity {
                processor_time: Duration::ZERO,
                wants_a_processor,
            })
        };
        assert!(counted(false) >= interval && counted(true) < interval);
    }

    #[test]
    fn only_waiting_for_other_runs_is_left_out() {
        let counted = |used: Option<u64>, runs| {
            time_to_count(
                Duration::from_millis(400),
                used.map(Duration::from_millis),
                runs,
            )
            .as_millis()
        };
        assert_eq!(counted(Some(100), 8), 100, "it shares the processors");
        assert_eq!(counted(None, 8), 400, "it sleeps");
        assert_eq!(counted(Some(100), 1), 400, "it is alone");
        assert_eq!(counted(Some(10), 8), 50, "it hardly works");
        assert_eq!(counted(Some(800), 8), 400, "it has several threads");
    }
}
