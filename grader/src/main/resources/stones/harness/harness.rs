// Calls a user's Rust function. Harness.java describes the messages.
use std::fmt::Debug;
use std::io::BufRead;
use std::str::FromStr;

fn say(message: &str) {
    println!("\n\x1estones {}", message);
}

/// Reads a line like [[2,0],[1,1]].
fn grid<Stones: FromStr>(line: &str) -> Vec<Vec<Stones>> {
    let rows = line[2..line.len() - 2].split("],[");
    rows.map(|row| row.split(',').flat_map(str::parse).collect()).collect()
}

pub fn serve<Stones: FromStr + 'static, Answer: Debug + 'static>(function: fn(Vec<Vec<Stones>>) -> Answer) {
    std::panic::set_hook(Box::new(|panic| {
        say("crashed");
        println!("{}", panic);
        std::process::exit(1);
    }));
    let calls = move || {
        say("ready");
        for line in std::io::stdin().lock().lines().map_while(Result::ok) {
            // Numbers, strings and lists are printed as JSON, and tuples differ only in their brackets.
            let answer = format!("{:?}", function(grid(&line)));
            say(&format!("returned {}", answer.replace('(', "[").replace(')', "]")));
        }
    };
    // The first thread has a stack of only 1 MiB on Windows.
    let thread = std::thread::Builder::new().stack_size(64 << 20).spawn(calls);
    thread.unwrap().join().unwrap();
}
