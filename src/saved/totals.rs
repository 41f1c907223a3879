//! Each device counts in a record of its own, and a count only grows. So merging takes the higher
//! count, and importing the same file twice adds nothing.

use super::{Kind, Store, setting};
use crate::totals::Totals;

pub(crate) fn of_all_devices(store: &mut Store) -> Totals {
    let devices = store.list(&[Kind::Totals]);
    let each = devices.iter().filter_map(|(id, _)| store.load(id));
    each.fold(Totals::default(), |sum, one| {
        sum.combine(one, u32::saturating_add)
    })
}

/// `spare_name` names this device if it has no name yet.
pub(crate) fn add(store: &mut Store, spare_name: &str, more: Totals) {
    let mut device = setting::DEVICE.get(store).unwrap_or_default();
    let before = store.load::<Totals>(&device).unwrap_or_else(|| {
        // Counts that start again need a new name, or a backup's would swallow them.
        spare_name.clone_into(&mut device);
        setting::DEVICE.set(store, &device);
        Totals::default()
    });
    store.save(&device, &before.combine(more, u32::saturating_add));
}
