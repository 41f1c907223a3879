//! A table of `&str`, such as a language's sentences, is pairs of an address and a length. The
//! addresses do not compress, but most are the sum of the pair before. Those are left out, and the
//! module adds them up again as it starts.

use super::wat::{Module, word};

/// For a module whose data is one segment.
pub fn leave_out_addresses(module: &mut Module) {
    let Some((&start, bytes)) = module.data.iter_mut().next() else {
        return;
    };
    let words: Vec<u32> = bytes.chunks_exact(4).map(word).collect();
    let end = start + 4 * words.len() as u32;
    // What stands in for them: a value that the data does not have, and that repeats well.
    let mut marks = (1..256).map(|byte| byte << 24);
    let Some(mark) = marks.find(|mark: &u32| !words.contains(mark)) else {
        return;
    };
    for (place, three) in words.windows(3).enumerate() {
        if (start..end).contains(&three[0]) && three[0].wrapping_add(three[1]) == three[2] {
            bytes[4 * place + 8..][..4].copy_from_slice(&mark.to_le_bytes());
        }
    }
    let last_pair = end - 12;
    module.declarations.push("(start $add_up)".into());
    module.functions.push(format!(
        "(func $add_up (local $pair i32)
          (local.set $pair (i32.const {start}))
          (loop $next
           (if (i32.eq (i32.load offset=8 (local.get $pair)) (i32.const {mark}))
            (then (i32.store offset=8 (local.get $pair)
             (i32.add (i32.load (local.get $pair)) (i32.load offset=4 (local.get $pair))))))
           (local.set $pair (i32.add (local.get $pair) (i32.const 4)))
           (br_if $next (i32.le_u (local.get $pair) (i32.const {last_pair})))))"
    ));
}
