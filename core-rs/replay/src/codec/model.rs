//! The questions that make up one tick, seat by seat.

use super::axis::{Axis, Filter};
use super::command::code_one_offs;
use super::mixer::{Mixer, Topic, context, log_scale, single_context};
use super::order::RecentSets;
use super::packet::Past;
use super::prior::FINE;
use super::range::Coder;
use sim::{Angle, Buttons, Fixed, Input, Inputs, SEATS};

/// Aim comes first, as movement may turn with it.
const AXES: [Topic; 4] = [Topic::Yaw, Topic::Pitch, Topic::MoveX, Topic::MoveY];
const YAW: usize = 0;
const PITCH: usize = 1;
const MOVE_X: usize = 2;
const MOVE_Y: usize = 3;

/// A seat that has not stirred for this many ticks is first asked whether it has woken, so that
/// a bot's seat costs one question a tick.
const IDLE_AFTER: u8 = 12;
const COUNTER_BITS: u32 = 16;

/// The recent past of one seat.
#[derive(Clone)]
struct Seat {
    axes: [Axis; 4],
    last: Input,
    /// A guess at the last movement before it was rounded.
    stick: [Fixed; 2],
    /// Ticks since anything changed, and since a button did.
    still: u8,
    buttons_still: u8,
    /// Whether the past is real, rather than the blank that a stream opens with.
    known: bool,
}

impl Default for Seat {
    fn default() -> Self {
        let (axes, last, stick) = Default::default();
        Self { axes, last, stick, still: IDLE_AFTER, buttons_still: 0, known: false }
    }
}

impl Seat {
    /// Where the stick would be if movement turned with the facing to a new `yaw`.
    fn turned(&self, yaw: i32) -> [Fixed; 2] {
        let turn = Angle::from_raw((yaw - i32::from(self.last.yaw)) * Input::STEP);
        let ([x, y], cos, sin) = (self.stick, turn.cos(), turn.sin());
        [x * cos - y * sin, x * sin + y * cos]
    }

    /// An axis as it stands once this tick's `yaw` is known.
    fn axis(&self, n: usize, yaw: i32) -> Axis {
        let mut axis = self.axes[n];
        if let Some(side) = n.checked_sub(MOVE_X) {
            axis.swing((self.turned(yaw)[side] * FINE).round() - axis.value * FINE);
        }
        axis
    }
}

/// Everything that both ends have learned from the ticks so far.
#[derive(Clone)]
pub struct Model {
    pub mixer: Mixer,
    filters: [Filter; 4],
    seats: [Seat; SEATS],
    recent: [RecentSets; SEATS],
    /// The seats from this one on have never stirred, and share one question a tick.
    used: usize,
}

impl Model {
    pub fn new() -> Self {
        let (filters, seats, recent) = Default::default();
        Self { mixer: Mixer::new(COUNTER_BITS), filters, seats, recent, used: 1 }
    }

    /// Replaces each seat's past, and keeps what has been learned about players.
    pub fn recall(&mut self, Past { ticks, sets }: &Past) {
        self.seats = Default::default();
        self.used = ticks.iter().map(seats_used).fold(1, usize::max);
        for inputs in ticks {
            (0..self.used).for_each(|seat| self.advance(seat, &inputs[seat]));
        }
        self.recent.clone_from(sets);
    }

    /// Codes one tick. None if what was read is not valid.
    pub fn code(&mut self, coder: &mut impl Coder, inputs: &Inputs) -> Option<Inputs> {
        let used = seats_used(inputs);
        if self.mixer.ask(coder, (Topic::Seat, 1), &single_context(0), used > self.used) {
            let last =
                coder.code_plain((used as u32).wrapping_sub(1), SEATS.next_power_of_two().ilog2());
            self.used = self.used.max(last as usize + 1).min(SEATS);
        }
        let mut coded = Inputs::default();
        for (seat, input) in inputs.iter().enumerate().take(self.used) {
            coded[seat] = self.code_seat(coder, seat, input).filter(Input::is_valid)?;
            self.advance(seat, &coded[seat]);
        }
        Some(coded)
    }

    fn code_seat(&mut self, coder: &mut impl Coder, seat: usize, input: &Input) -> Option<Input> {
        let (past, mixer) = (&self.seats[seat], &mut self.mixer);
        if past.still >= IDLE_AFTER {
            let unused = past.last == Input::default();
            let contexts = single_context(context([
                log_scale(past.still.into()),
                unused.into(),
                past.known.into(),
            ]));
            if !mixer.ask(coder, (Topic::Seat, 0), &contexts, *input != past.last) {
                return Some(past.last.clone());
            }
        }
        let mut values = values(input);
        for (n, topic) in AXES.into_iter().enumerate() {
            let (axis, filter) = (past.axis(n, values[YAW]), &self.filters[n]);
            // Each hand has two axes. The first hears how the second last did, and the second how
            // the first has just done.
            let beside = match n {
                YAW | MOVE_X => past.axes[n + 1].unrest(),
                _ => log_scale(values[n - 1] - past.axes[n - 1].value).min(16),
            };
            let hint = if past.known { beside } else { -1 };
            let likely =
                matches!(topic, Topic::MoveY).then(|| along_rim(&past.last, values[MOVE_X]));
            values[n] =
                axis.code((coder, mixer), topic, filter, (hint, likely.flatten()), values[n]);
        }
        let buttons = code_buttons((coder, mixer), past, values[PITCH] != 0, input.buttons);
        let (seating, command) = code_one_offs((coder, mixer), &self.recent[seat], input)?;
        Some(Input {
            move_x: values[MOVE_X].try_into().ok()?,
            move_y: values[MOVE_Y].try_into().ok()?,
            yaw: values[YAW].try_into().ok()?,
            pitch: values[PITCH].try_into().ok()?,
            buttons,
            seating,
            command,
        })
    }

    fn advance(&mut self, seat: usize, input: &Input) {
        input.command.iter().for_each(|command| self.recent[seat].note(command));
        let past = &mut self.seats[seat];
        let count = |ticks: u8, same: bool| if same { ticks.saturating_add(1) } else { 0 };
        past.still = count(past.still, *input == past.last);
        past.buttons_still = count(past.buttons_still, input.buttons == past.last.buttons);
        if past.still <= IDLE_AFTER {
            for (n, value) in values(input).into_iter().enumerate() {
                if past.known {
                    past.axes[n] = past.axis(n, input.yaw.into());
                    past.axes[n].advance(AXES[n], &mut self.filters[n], value);
                } else {
                    past.axes[n].value = value;
                }
            }
            let (turned, half) = (past.turned(input.yaw.into()), Fixed::ratio(1, 2));
            past.stick = [0, 1].map(|side| {
                let rounded = Fixed::whole(past.axes[MOVE_X + side].value);
                let off = turned[side] - rounded;
                if off.abs() > Fixed::ONE { rounded } else { rounded + off.clamp(-half, half) }
            });
        }
        past.last = input.held();
        past.known = true;
    }
}

/// How many seats there are up to the last that does anything.
pub fn seats_used(inputs: &Inputs) -> usize {
    inputs.iter().rposition(|input| *input != Input::default()).map_or(0, |seat| seat + 1)
}

fn values(input: &Input) -> [i32; 4] {
    [input.yaw.into(), input.pitch.into(), input.move_x.into(), input.move_y.into()]
}

/// If the stick was against its rim, the `move_y` that keeps it there at a new `move_x`.
fn along_rim(last: &Input, move_x: i32) -> Option<i32> {
    let [last_x, last_y, rim] = [last.move_x, last.move_y, Input::FULL_MOVE].map(i32::from);
    let was_there = last_x.pow(2) + last_y.pow(2) > (rim - 1).pow(2);
    let doubled = (4 * (rim.pow(2) - move_x.clamp(-rim, rim).pow(2))).isqrt();
    was_there.then_some((doubled + 1) / 2 * last_y.signum())
}

fn code_buttons(
    (coder, mixer): (&mut impl Coder, &mut Mixer),
    past: &Seat,
    on_target: bool,
    buttons: Buttons,
) -> Buttons {
    let (last, held) = (past.last.buttons, log_scale(past.buttons_still.into()));
    let down = i32::from(last.0);
    let contexts = [
        context([down]),
        context([down, held]),
        context([down, on_target.into()]),
        context([down, past.axes[YAW].unrest() / 2]),
        context([down, held / 2, on_target.into()]),
        context([down, past.buttons_still.into()]),
        context([down, on_target.into(), (past.last.pitch != 0).into()]),
    ];
    if !mixer.ask(coder, (Topic::Buttons, 16), &contexts, buttons != last) {
        return last;
    }
    let ([was_low, was_high], [low, high]) = (last.0.to_le_bytes(), buttons.0.to_le_bytes());
    // The buttons that are pressed most are in the low byte.
    let low = mixer.ask_byte(coder, Topic::Buttons, was_low, low);
    let changed = mixer.ask(coder, (Topic::Buttons, 17), &single_context(0), high != was_high);
    let high = if changed { coder.code_plain(high.into(), 8) as u8 } else { was_high };
    Buttons(u16::from_le_bytes([low, high]))
}
