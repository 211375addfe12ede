//! How the box is found: its address, its mDNS name, and the QR codes that it prints.

mod address;
mod banner;
mod mdns;

pub use address::follow_address;
pub use banner::{Banner, Output};
pub use mdns::Advert;
