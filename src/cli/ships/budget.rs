//! The flags of a verb that counts layouts or draws them.

use crate::cli;
use gridwise_ships::Control;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Budget {
    /// The most memory for an exact count
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = cli::memory)]
    memory: usize,
    /// Makes the random choices repeatable [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Budget {
    pub fn control(&self, time: Duration) -> Control<'static> {
        Control::time(time).memory(self.memory).seed(self.seed())
    }

    pub fn given_seed(&self) -> Option<u64> {
        self.seed
    }

    /// The flag's seed, or else a new one at each call.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }
}
