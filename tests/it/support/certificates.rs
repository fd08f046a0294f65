//! Certificates for tests of TLS, made with `openssl`.

use super::{Folder, Run};

impl Folder {
    /// A folder with two unrelated CAs, `ca.crt` and `other.crt`.
    /// The first has signed `server.crt`, which is for `localhost` and has the key `server.key`.
    pub fn with_certificates() -> Self {
        let folder = Self::new();
        let server = "-CA ca.crt -CAkey ca.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
        for (name, options) in [("ca", ""), ("other", ""), ("server", server)] {
            let line = format!(
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name} \
                 -keyout {name}.key -out {name}.crt {options}"
            );
            Run::of(folder.program("openssl").args(line.split_whitespace()), b"").exits(0);
        }
        folder
    }
}
