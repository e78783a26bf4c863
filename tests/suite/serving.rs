//! `serve`: the routes, what they refuse, and how it bears a crowd.

use std::collections::BTreeMap;
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::run::*;
use crate::support::server::{Answer, Server};
use crate::support::*;

#[test]
fn a_bad_request_is_refused_in_json_with_its_cause() {
    let (server, easy) = (Server::start(), example("easy"));
    let explain = |request| server.post("explain", &request);
    server.ask("POST /api/explain", "{\"puzzle\": ").is_refused(400, "line 1 column");
    server.ask("POST /api/explain", "[]").is_refused(400, "a JSON object");
    server.ask("POST /api/explain", b"{\"puzzle\": \"\xff\"}").is_refused(400, "puzzle");
    explain(json!({})).is_refused(400, "needs either `puzzle` or `file`");
    explain(json!({"puzzles": easy})).is_refused(400, "it has `puzzles`");
    server.post("generate", &json!({"count": 0})).is_refused(400, "a whole number, 1 or more");
    explain(json!({"puzzle": 7})).is_refused(400, "puzzle: invalid type");
    explain(json!({"puzzle": easy, "output": "x"})).is_refused(400, "unknown field `output`");
    explain(json!({"puzzle": easy, "techniques": "x-wnig"}))
        .is_refused(400, "the nearest are x-wing");
    explain(json!({"puzzle": &easy[1..]})).is_refused(422, "80 cells");
    explain(json!({"puzzle": format!("{easy}\n{easy}"), "format": "board"}))
        .is_refused(422, "pick one with `index`");
    explain(json!({"puzzle": easy, "index": 0})).is_refused(422, "there is no puzzle 0");
    explain(json!({"puzzle": easy, "max_steps": 1_000_000})).is_refused(422, "at most 30000");
    explain(json!({"puzzle": REFERENCE, "techniques": "backtracking"}))
        .is_refused(422, "more than 30000 steps");
    let many = json!({"puzzle": format!("{easy}\n").repeat(20_001), "se": true});
    server.post("grade", &many).is_refused(422, "at most 20000 puzzles; the command allows more");
    server.post("hint", &json!({"puzzle": easy, "reveal": 9})).is_refused(400, "reveal is 1");
    server.ask("POST /api/grade", vec![b' '; 3 << 20]).is_refused(413, "at most 2 MB");
    server.ask("GET /api/grade", "").is_refused(405, "does not take GET");
    server.ask("POST /", "").is_refused(405, "does not take POST");
    for path in ["/api/nothing", "/Cargo.toml", "/learn/../../Cargo.toml", "/learn/nothing.html"] {
        server.ask(&format!("GET {path}"), "").is_refused(404, "there is nothing at");
    }
}

#[test]
fn a_request_never_has_a_file_opened() {
    let (server, folder) = (Server::start(), Folder::new().with("puzzle.txt", example("easy")));
    let path = folder.path("puzzle.txt").display().to_string();
    for name in [path.clone(), format!("file://{path}")] {
        assert_eq!(server.post("grade", &json!({"puzzle": name})).status, 422);
        assert_eq!(
            server.post("hint", &json!({"puzzle": example("easy"), "givens": name})).status,
            400
        );
    }
}

#[test]
fn only_this_computer_and_this_page_are_served() {
    let server = Server::start();
    let (host, port) = (&server.host, server.host.strip_prefix("127.0.0.1:").unwrap());
    let get = |headers: String| server.send("GET /", &headers, b"");
    for foreign in [
        format!("example.com:{port}"),
        format!("localhost.example.com:{port}"),
        "localhost:1".into(),
    ] {
        get(format!("Host: {foreign}\r\n")).is_refused(403, "Host");
        get(format!("Host: {host}\r\nOrigin: http://{foreign}\r\n")).is_refused(403, "Origin");
    }
    get(String::new()).is_refused(403, "Host");
    get(format!("Host: {host}\r\nOrigin: null\r\n")).is_refused(403, "Origin");
    let page = get(format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n"));
    assert!(page.status == 200 && page.head.contains("default-src 'none'; script-src 'sha256-"));
    assert!(!page.head.contains("unsafe") && !page.head.contains("access-control"));
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.host.rsplit(':').next().unwrap();
    run(&["serve", "--port", port]).is_refused_with(&format!("port {port} is in use"));
}

#[test]
#[cfg(unix)]
fn an_interrupt_stops_it_cleanly() {
    let mut server = Server::start();
    let id = server.process.id().to_string();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {id}")])
            .status()
            .unwrap()
            .success()
    );
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn long_jobs_leave_room_for_a_quick_one() {
    let server = Server::start();
    let long = || {
        server.post("explain", &json!({"puzzle": REFERENCE, "techniques": "se", "se_limit": 15}))
    };
    std::thread::scope(|scope| {
        let (sender, answers) = std::sync::mpsc::channel();
        for _ in 0..8 {
            let sender = sender.clone();
            scope.spawn(move || sender.send(long()));
        }
        // The first answer is a refusal, so every place for a long job is taken.
        answers.recv().unwrap().is_refused(503, "busy");
        assert_eq!(server.post("explain", &json!({"puzzle": example("easy")})).status, 200);
    });
}

#[test]
fn a_client_that_has_no_more_to_send_gets_its_answer() {
    let (server, easy) = (Server::start(), json!({"puzzle": example("easy")}).to_string());
    for (request, body) in [("GET /", ""), ("GET /learn/aic.html", ""), ("POST /api/read", &easy)] {
        let stream = server.begin(request, body);
        stream.shutdown(Shutdown::Write).unwrap();
        assert_eq!(Answer::on(stream).body, server.ask(request, body).body);
    }
}

#[test]
fn the_course_is_found_without_its_slash() {
    let answer = Server::start().ask("GET /learn", "");
    assert_eq!((answer.status, answer.headers("location")), (301, vec!["/learn/"]));
}

#[test]
fn long_jobs_hold_up_no_page_and_end_when_their_clients_leave() {
    let server = Server::start();
    let long = json!({"puzzle": sample("nosol-sukaku.txt").repeat(2_000)}).to_string();
    let is_refused = |stream: &TcpStream| {
        stream.set_nonblocking(true).unwrap();
        stream.peek(&mut [0]).is_ok()
    };
    let clients: Vec<_> = (0..12).map(|_| server.begin("POST /api/grade", &long)).collect();
    assert_eq!(server.ask("GET /", "").status, 200);
    assert_eq!(server.post("explain", &json!({"puzzle": example("easy")})).status, 200);
    while clients.iter().filter(|client| is_refused(client)).count() < 8 {
        std::thread::sleep(Duration::from_millis(20));
    }
    let another =
        || server.post("explain", &json!({"puzzle": REFERENCE, "techniques": "se", "se_limit": 3}));
    another().is_refused(503, "busy");

    // Left alone, the four would keep their places for minutes.
    drop(clients);
    let answer = (0..100)
        .map(|_| (std::thread::sleep(Duration::from_millis(50)), another()).1)
        .find(|answer| answer.status != 503);
    answer.unwrap().is_refused(422, "3 million nodes");
}

#[cfg(target_os = "linux")]
fn resident_megabytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() >> 10
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes a minute"]
fn fifty_clients_each_get_an_answer_or_a_refusal() {
    let span = Duration::from_secs(60);
    let (server, start) = (Server::start(), Instant::now());
    let (easy, reference) = (json!({"puzzle": example("easy")}), json!({"puzzle": REFERENCE}));
    let proper = [("explain", &easy), ("grade", &easy), ("hint", &easy), ("explain", &reference)]
        .map(|(route, request)| (route, request, server.post(route, request).body));
    let client = |number: usize| {
        let mut seen = Vec::new();
        for turn in (number..).take_while(|_| start.elapsed() < span) {
            let (kind, asked) = (turn % 7, Instant::now());
            let answer: Answer = match (kind, proper.get(kind)) {
                (_, Some((route, request, _))) => server.post(route, request),
                (4, _) => server.ask("POST /api/explain", "{\"puzzle\": [1, 2"),
                (5, _) => server.post("grade", &json!({"puzzle": "no puzzle"})),
                _ => server.ask("POST /api/grade", vec![b'1'; 3 << 20]),
            };
            match (answer.status, proper.get(kind)) {
                (503, _) => answer.is_refused(503, "busy"),
                (_, Some((_, _, body))) => assert!(answer.status == 200 && answer.body == *body),
                _ => answer.is_refused([400, 422, 413][kind - 4], ""),
            }
            seen.push((kind, answer.status, asked.elapsed()));
        }
        seen
    };
    let (seen, memory): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
        let clients: Vec<_> = (0..50).map(|number| scope.spawn(move || client(number))).collect();
        let sample = |_| (std::thread::sleep(span / 6), resident_megabytes(&server)).1;
        let memory = (0..6).map(sample).collect();
        (clients.into_iter().flat_map(|client| client.join().unwrap()).collect(), memory)
    });
    let mut counts = BTreeMap::new();
    seen.iter().for_each(|&(kind, status, _)| *counts.entry((kind, status)).or_insert(0) += 1);
    let mut waits: Vec<_> = seen.iter().filter(|seen| seen.0 == 0).map(|seen| seen.2).collect();
    waits.sort();
    let [median, slow] = [50, 99].map(|percent| waits[waits.len() * percent / 100]);
    println!("{} requests, by kind and status: {counts:?}", seen.len());
    println!(
        "an easy walkthrough: median {median:?}, 99th percentile {slow:?}; MB in turn: {memory:?}"
    );
    assert!(counts.contains_key(&(3, 200)) && !counts.contains_key(&(0, 503)));
    assert!(memory[5] < 2 * memory[1].max(memory[0]), "{memory:?}");
}
