//! One key's standing.

use crate::support::Server;

#[test]
fn a_fresh_server_says_that_the_beta_instance_type_is_overdue() {
    let answer = Server::start().get("/v1/lookup?key=beta.kubernetes.io/instance-type&version=1.30").is(200);
    answer.says("deprecated since 1.17, use node.kubernetes.io/instance-type, removal overdue");
}
