//! TLS in front of a stand-in, under a certificate authority that exists only for the tests.

use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::{TlsAcceptor, rustls};

pub const AUTHORITY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tls/authority.pem");
const IDENTITY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tls/loopback.pem");

/// Returns an `https` address on loopback that leads to the stand-in at `url`, for as long as `threads` run.
pub fn in_front_of(url: &str, threads: &tokio::runtime::Runtime) -> String {
    #[expect(deprecated, reason = "it is the provider that the bot's HTTP client is built with")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = rustls::ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
    let tls = tls.unwrap().with_no_client_auth().with_single_cert(
        vec![CertificateDer::from_pem_file(IDENTITY).unwrap()],
        PrivateKeyDer::from_pem_file(IDENTITY).unwrap(),
    );
    let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));
    let listener = threads.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = format!("https://{}", listener.local_addr().unwrap());
    let stand_in = url.replace("http://", "");
    threads.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            if let Ok(mut client) = acceptor.accept(client).await {
                let mut server = TcpStream::connect(&stand_in).await.unwrap();
                tokio::spawn(async move { tokio::io::copy_bidirectional(&mut client, &mut server).await });
            }
        }
    });
    address
}
