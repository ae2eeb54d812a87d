//! Judges shares of wins, without taking the luck of a short series for a fault.

use crate::series::share;

/// How often, at most, a verdict may go against sides or perks that are in truth even.
const FALSE_ALARMS: f64 = 0.01;

/// How one side or perk did in the matches that had a winner.
#[derive(Clone, Copy)]
pub struct Wins {
    won: usize,
    decided: usize,
}

impl Wins {
    /// Takes whether it won, for each of those matches.
    pub fn among(matches: impl Iterator<Item = bool>) -> Self {
        let (won, decided) =
            matches.fold((0, 0), |(won, all), it| (won + usize::from(it), all + 1));
        Self { won, decided }
    }

    pub fn share(self) -> Option<f64> {
        share(self.won, self.decided)
    }

    /// The exact binomial test: how likely luck is to put the wins this far to their side of `even`.
    fn likelihood(self, even: f64) -> f64 {
        let chances = binomial(self.decided, even);
        if self.won as f64 > even * self.decided as f64 {
            chances.skip(self.won).sum()
        } else {
            chances.take(self.won + 1).sum()
        }
    }
}

/// The shares that are near enough to an even one.
pub struct Band {
    pub even: f64,
    pub tolerance: f64,
}

impl Band {
    /// False if a share is outside the band by more than luck explains, or nothing was decided.
    pub fn admits(&self, all: &[Wins]) -> bool {
        // Each could stray either way, and so has two chances to raise a false alarm.
        let unlikely = FALSE_ALARMS / (2 * all.len()) as f64;
        let is_inside = |share: f64| (share - self.even).abs() <= self.tolerance + f64::EPSILON;
        all.iter().all(|wins| {
            wins.share().is_some_and(|it| is_inside(it) || wins.likelihood(self.even) > unlikely)
        })
    }
}

/// The chance of 0, 1, … wins. It goes by logarithms, as a long series' first terms underflow.
fn binomial(matches: usize, chance: f64) -> impl Iterator<Item = f64> {
    let odds = chance / (1.0 - chance);
    (0..=matches).scan(matches as f64 * (1.0 - chance).ln(), move |log, won| {
        let term = log.exp();
        *log += (odds * (matches - won) as f64 / (won + 1) as f64).ln();
        Some(term)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDES: Band = Band { even: 0.5, tolerance: 0.05 };

    fn is_fair(won: usize, decided: usize) -> bool {
        SIDES.admits(&[Wins { won, decided }, Wins { won: decided - won, decided }])
    }

    /// How often a series is called unfair, where the first side has this chance.
    fn alarms(matches: usize, chance: f64) -> f64 {
        let outcomes = binomial(matches, chance).enumerate();
        outcomes.filter(|&(won, _)| !is_fair(won, matches)).map(|(_, chance)| chance).sum()
    }

    #[test]
    fn the_chances_are_the_binomial_ones() {
        let sixteenths: Vec<_> = binomial(4, 0.5).map(|it| (it * 16.0).round()).collect();
        assert_eq!(sixteenths, [1.0, 4.0, 6.0, 4.0, 1.0]);
        assert!((binomial(1_000_000, 0.25).sum::<f64>() - 1.0).abs() < 1e-4);
    }

    #[test]
    fn even_sides_are_called_unfair_under_once_in_a_hundred_at_any_size() {
        for matches in [1, 5, 20, 100, 300, 1000] {
            assert!(alarms(matches, 0.5) < 0.01, "{matches}");
        }
    }

    #[test]
    fn uneven_sides_are_caught() {
        assert!(alarms(100, 0.75) > 0.98);
        assert_eq!([is_fair(64, 100), is_fair(65, 100)], [true, false]);
        assert_eq!([is_fair(550, 1000), is_fair(551, 1000)], [true, false]);
        assert!(!is_fair(0, 0));
    }

    #[test]
    fn one_lucky_perk_among_many_is_not_held_against_them() {
        let band = Band { even: 0.5, tolerance: 0.1 };
        let with = |won| {
            let mut perks = [Wins { won: 50, decided: 100 }; 25];
            perks[0].won = won;
            band.admits(&perks)
        };
        assert_eq!([32, 68, 69].map(with), [true, true, false]);
    }
}
