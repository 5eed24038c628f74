//! What the fuzz targets share: checks, a limit on memory, and the parsers that are part of the command.

pub mod entries;
pub mod place;
pub mod sea;

use std::alloc::System;

/// An allocation that would pass this aborts, and so is a crash. The fuzzer's own memory is not counted.
#[global_allocator]
static ALLOCATOR: cap::Cap<System> = cap::Cap::new(System, 128 << 20);

// The command has no library, so its files are compiled again here, under the paths by which they name each other.
pub use command::{cli, failure, input, say, words};

#[path = "../../src"]
mod command {
    pub mod failure;
    pub mod input;
    pub mod say;
    pub mod words;

    pub mod cli {
        pub mod ships {
            pub mod learn;
            pub mod lines;
            pub mod protocol;
            pub mod recorded;
            pub mod rules;

            pub mod arena {
                pub mod answer;
            }

            pub mod assist {
                pub mod paper;
                pub mod typed;
            }

            pub mod bot {
                pub mod conversation;
            }

            pub mod game {
                pub mod save;
                mod terms;
                mod words;

                pub use save::{Kept, Progress};
                pub use terms::Terms;
                pub use words::{Word, listed, words};
            }

            pub mod play {
                pub mod duel;
            }
        }
    }
}
