//! Keeps track of every process that a student's program starts, so that none is left behind.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether the user has pressed Ctrl-C, or the system has asked this program to end.
pub(crate) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Does `work`, which must stop its programs once [`is_interrupted`]. On Linux, it then also stops
/// the processes that have left their group, as a daemon does.
pub(crate) fn supervise<T>(work: impl FnOnce() -> T) -> T {
    // If either call fails, the check still works, and only the cleaning up is less thorough.
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    // This makes orphaned descendants children of this process, which is how they are found below.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);

    let this_process = Pid::from_u32(std::process::id());
    // A shell that replaces itself with this program hands over its own children.
    let inherited = children(&all_processes(), this_process);
    let result = work();
    while cfg!(target_os = "linux") {
        let system = all_processes();
        let mut orphans = children(&system, this_process);
        orphans.retain(|orphan| !inherited.contains(orphan));
        let orphans = orphans.iter().filter_map(|orphan| system.process(*orphan));
        let stopped = orphans.filter(|orphan| orphan.kill_and_wait().is_ok());
        // Stopping one makes orphans of its children, so the search is repeated.
        if stopped.count() == 0 {
            break;
        }
    }
    result
}

/// What a program and its living descendants are doing.
pub(crate) struct Activity {
    pub(crate) processor_time: Duration,
    /// On a busy machine, a program may be waiting for a processor without having got any time.
    pub(crate) wants_a_processor: bool,
}

/// A program and the processes that it starts. Dropping this stops them all.
pub(crate) struct ProcessGroup {
    pub(crate) leader: Box<dyn ChildWrapper>,
}

impl ProcessGroup {
    pub(crate) fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Self {
            leader: command.spawn()?,
        })
    }

    /// How the program itself ended, if it has. Others in its group may still be running.
    pub(crate) fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }

    pub(crate) fn activity(&self) -> Activity {
        let system = all_processes();
        let mut family = vec![Pid::from_u32(self.leader.id())];
        let mut milliseconds = 0;
        let mut wants_a_processor = false;
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            if let Some(process) = system.process(member) {
                milliseconds += process.accumulated_cpu_time();
                // The other systems call a sleeping process running too.
                wants_a_processor |=
                    cfg!(target_os = "linux") && process.status() == ProcessStatus::Run;
            }
            // Windows reuses ids, so a process can appear to be its own ancestor.
            let mut new_members = children(&system, member);
            new_members.retain(|child| !family.contains(child));
            family.extend(new_members);
            next += 1;
        }
        Activity {
            processor_time: Duration::from_millis(milliseconds),
            wants_a_processor,
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // This fails if they have all ended already.
        let _ = self.leader.kill();
    }
}

fn all_processes() -> System {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().without_tasks().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    system
}

fn children(system: &System, parent: Pid) -> Vec<Pid> {
    let processes = system.processes().values();
    processes
        .filter(|process| process.parent() == Some(parent))
        .map(|process| process.pid())
        .collect()
}
