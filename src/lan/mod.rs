//! How the box is found: its address, its mDNS name, and the QR codes that it prints.

mod address;
mod banner;
mod mdns;

pub use address::{Unfit, follow_address, lan_address};
pub use banner::{Banner, Output};
pub use mdns::{Advert, MdnsFault, look_up, own_name};
