//! Probabilities as they are typed for a sweep: one, or a range with a step.

use std::str::FromStr;

use super::MAX_COMBINATIONS;
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::support::typed_numbers::parse_probability;
use crate::words::msg;

/// Values are rounded to this, so that three tenths is 0.3.
const GRAIN: f64 = 1e12;

#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities(pub Vec<f64>);

impl FromStr for Probabilities {
    type Err = Error;

    /// `0.3`, or `0..1:0.05`.
    fn from_str(typed: &str) -> Result<Self> {
        let Some((low, rest)) = typed.split_once("..") else {
            return Ok(Self(vec![parse_probability(typed)?]));
        };
        let found = quoted(typed);
        let Some((high, step)) = rest.split_once(':') else {
            return Err(Error::Invalid(msg!("sweep-needs-step", found)));
        };
        let grains = |typed| parse_probability(typed).map(|number| (number * GRAIN).round() as u64);
        let (low, high, step) = (grains(low)?, grains(high)?, grains(step)?);
        let Some(span) = high.checked_sub(low) else {
            return Err(Error::Invalid(msg!("sweep-backwards", found)));
        };
        let Some(steps) = span.checked_div(step) else {
            return Err(Error::Invalid(msg!("sweep-zero-step", found)));
        };
        if steps >= MAX_COMBINATIONS {
            return Err(Error::Limit(msg!(
                "sweep-too-many-combinations",
                combinations = steps + 1,
                limit = MAX_COMBINATIONS
            )));
        }
        Ok(Self((0..=steps).map(|index| (low + index * step) as f64 / GRAIN).collect()))
    }
}
