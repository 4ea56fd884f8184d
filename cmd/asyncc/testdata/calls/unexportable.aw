// Each line with a comment gets one error, which contains that text.
pub async fn a(map: std::collections::HashMap<u8, u8>) {} // cannot cross
pub async fn b(text: &mut String) {} // only a slice of numbers can be lent
pub async fn c() -> JoinHandle<u8> { spawn(async { 1 }) } // cannot cross
pub async fn millis() -> u128 { 0 } // has no 128-bit integers
pub async fn cancelled() {} // the package already declares it
pub async fn new_executor() {} // what every generated package has
pub async fn get_url() {}
pub async fn getURL() {} // needed both for the function `getURL` and for the function `get_url`
