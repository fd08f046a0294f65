//! Requests that an HTTP client would not send as they are: cut short, slow, or compressed on the wire.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::Server;

impl Server {
    /// Sends these bytes, and leaves the connection open.
    pub fn begin(&self, request: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_ref()).unwrap();
        stream
    }

    /// Sends these bytes, and gives all that comes back until the server hangs up.
    pub fn exchange(&self, request: impl AsRef<[u8]>) -> String {
        let mut answer = Vec::new();
        self.begin(request).read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into_owned()
    }
}
