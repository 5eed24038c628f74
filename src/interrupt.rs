//! Ctrl-C, which ends work with its result so far.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static PRESSED: AtomicBool = AtomicBool::new(false);
static WATCHED: AtomicBool = AtomicBool::new(false);

/// What shells report for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// While this lives, the first Ctrl-C sets a flag. At any other time it ends the process.
pub struct Watch(());

impl Watch {
    pub fn start() -> Self {
        static HANDLER: Once = Once::new();
        WATCHED.store(true, SeqCst);
        HANDLER.call_once(|| {
            // Without a handler Ctrl-C ends the process, which is all that could be done about it.
            let _ = ctrlc::set_handler(|| {
                if PRESSED.swap(true, SeqCst) || !WATCHED.load(SeqCst) {
                    std::process::exit(INTERRUPTED);
                }
            });
        });
        Self(())
    }

    pub fn flag(&self) -> &AtomicBool {
        &PRESSED
    }

    pub fn was_pressed(&self) -> bool {
        PRESSED.load(SeqCst)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        WATCHED.store(false, SeqCst);
    }
}
