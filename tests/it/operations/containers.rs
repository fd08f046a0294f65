//! The Dockerfile and the Compose file, as far as they can be tested with no container engine.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{Running, ended, eventually, free_port, signal};
use crate::support::{Folder, Run};

const DOCKERFILE: &str = include_str!("../../../Dockerfile");

/// The arguments of each instruction of this name in the last stage.
fn instructions(name: &str) -> impl Iterator<Item = &'static str> {
    DOCKERFILE.rsplit_once("\nFROM ").unwrap().1.lines().filter_map(move |it| it.strip_prefix(name)?.strip_prefix(' '))
}

/// The words of an instruction in its JSON form.
fn words(name: &str) -> Vec<String> {
    let line = instructions(name).next().unwrap();
    serde_json::from_str(&line[line.find('[').unwrap()..]).unwrap()
}

/// The services, as Compose reads them.
fn services(options: &[&str], password: Option<&str>) -> Value {
    let mut compose = Command::new("docker-compose");
    compose.current_dir(env!("CARGO_MANIFEST_DIR")).args(["--env-file", "/dev/null"]).args(options);
    compose.env_remove("COMPOSE_PROFILES").env_remove("KEYGRACE_POSTGRES_PASSWORD");
    compose.envs(password.map(|it| ("KEYGRACE_POSTGRES_PASSWORD", it)));
    let run = Run::of(compose.args(["config", "--format", "json"]), b"").exits(0);
    assert_eq!(run.err, "");
    run.json()["services"].take()
}

#[track_caller]
fn assert_served_on_loopback(service: &Value, port: &str) {
    let [published] = &service["ports"].as_array().unwrap()[..] else { panic!("{service}") };
    assert_eq!([&published["host_ip"], &published["published"]], ["127.0.0.1", port]);
    assert_eq!(published["target"].to_string(), instructions("EXPOSE").next().unwrap());
    assert_eq!(service["healthcheck"]["test"], json!([vec!["CMD".into()], words("HEALTHCHECK")].concat()));
}

#[test]
fn the_command_and_health_check_of_the_image_work_with_the_binary() {
    let (folder, port) = (Folder::new(), free_port().to_string());
    std::fs::create_dir(folder.path("data")).unwrap();
    // The image's own settings, moved to a loopback port and a folder of this test.
    let settings = instructions("ENV").map(|it| it.split_once('=').unwrap()).map(|(name, value)| {
        let value = value.replace("0.0.0.0:8080", &format!("127.0.0.1:{port}"));
        (name, value.replace("/data", folder.path("data").to_str().unwrap()))
    });
    let settings: Vec<_> = settings.collect();
    let command = |words: Vec<String>| {
        assert_eq!(words[0], "keygrace");
        let mut command = folder.command();
        command.args(&words[1..]).envs(settings.clone()).stderr(Stdio::null());
        command
    };
    // Docker passes the host's proxy settings into containers.
    let proxy = format!("http://127.0.0.1:{port}");
    let health = || Run::of(command(words("HEALTHCHECK")).env("ALL_PROXY", &proxy).env("NO_PROXY", ""), b"").code;

    assert_eq!(health(), 1);
    let mut server = Running(command([words("ENTRYPOINT"), words("CMD")].concat()).spawn().unwrap());
    eventually("it is healthy", || health() == 0);
    folder.run(&format!("health --listen 0.0.0.0:{port}")).exits(0);
    assert!(folder.path("data/keygrace.db").exists());
    signal("TERM", server.0.id()).exits(0);
    assert!(ended(&mut server.0).success());
    assert_eq!(instructions("USER").collect::<Vec<_>>(), ["10001:10001"]);
}

#[test]
#[ignore = "needs docker-compose"]
fn compose_with_no_variables_gives_one_server_with_a_volume() {
    let services = services(&[], None);
    assert_eq!(services.as_object().unwrap().keys().collect::<Vec<_>>(), ["keygrace"]);
    assert_served_on_loopback(&services["keygrace"], "8080");
    let volume = &services["keygrace"]["volumes"][0];
    assert_eq!([&volume["type"], &volume["target"]], ["volume", instructions("VOLUME").next().unwrap()]);
}

#[test]
#[ignore = "needs docker-compose"]
fn the_postgres_profile_gives_two_replicas_the_password_as_typed_and_has_none_of_its_own() {
    for password in [None, Some("a b@:/?#%41&$HOME'\"\\é")] {
        let services = services(&["--profile", "postgres"], password);
        // `config` prints a Compose file, in which `$` is doubled.
        let expected = password.unwrap_or_default().replace('$', "$$");
        assert_eq!(services["postgres"]["environment"]["POSTGRES_PASSWORD"], expected);
        assert_eq!(services["postgres"]["ports"], Value::Null);
        for (name, port) in [("replica-1", "8081"), ("replica-2", "8082")] {
            assert_served_on_loopback(&services[name], port);
            let settings = &services[name]["environment"];
            assert_eq!(settings["PGPASSWORD"], expected);
            let location: keygrace::store::Location = settings["KEYGRACE_DATABASE"].as_str().unwrap().parse().unwrap();
            assert_eq!(location.to_string(), "postgres://postgres:5432/keygrace");
        }
    }
}
