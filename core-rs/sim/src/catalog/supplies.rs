//! How the catalog describes what soldiers buy, and what commanders drop for them.

use crate::{
    frame::Gift,
    math::{Fixed, Ticks},
};
use serde::Serialize;

described! {
    /// Something that a commander can drop, and a soldier ask for.
    pub struct AidInfo {
        /// The id used in orders.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line on what it does.
        pub blurb: String,
        /// What the commander pays for it.
        pub tin: u16,
        /// How far round its spot it works.
        pub radius: Fixed,
        /// How long it lasts, once it has landed.
        pub lasts: Ticks,
        /// Whether it can be dropped where the team does not see.
        pub unseen: bool,
        /// What to draw it as.
        pub look: AidLook,
        /// What a crate holds.
        pub gives: Option<Gift>,
    }

    /// What an aid is drawn as.
    pub enum AidLook {
        /// A crate of pickups.
        Crate,
        /// A canister that goes off.
        Smoke,
        /// A sweep of light.
        Scan,
    }

    /// Something that a soldier can buy.
    pub struct WareInfo {
        /// The id used in orders.
        pub id: String,
        /// The name shown.
        pub name: String,
        /// One line on what it is good for.
        pub blurb: String,
        /// Its price.
        pub tin: u16,
        /// Its place in the catalog's weapons, if it is one.
        pub weapon: Option<u8>,
        /// Its place in the catalog's vehicles, if it is one.
        pub vehicle: Option<u8>,
        /// The places in the catalog's kinds of the buildings that unlock it. Any one will do.
        pub needs: Vec<u8>,
    }
}
