//! A game server deciding who a spell hits, from the same value that the client drew.
//!
//! Run it with `cargo run -p meshwright --example server --features serde`.

use meshwright::indicator::{Target, Wall, Walls};
use meshwright::{Cast, DETERMINISM_HASH, Indicator, Sector, degrees};

struct Monster {
    name: &'static str,
    last_tick: [f32; 3],
    body: Target,
}

fn monster(name: &'static str, last_tick: [f32; 3], position: [f32; 3], radius: f32) -> Monster {
    Monster { name, last_tick, body: Target { position, radius } }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("clients must send {DETERMINISM_HASH:#x} when they connect");
    // Indexed once, when the level loads.
    let walls = Walls::new(&[
        Wall::Polyline(vec![[1.0, -4.0], [4.0, -4.0]]),
        Wall::Pillar { center: [-2.0, -5.0], radius: 0.5 },
    ])?;
    let monsters = [
        monster("orc in the open", [0.0, 0.0, -6.0], [0.0, 0.0, -6.0], 0.5),
        monster("goblin behind the wall", [4.0, 0.0, -7.0], [4.0, 0.0, -7.0], 0.4),
        monster("ogre too wide for the pillar", [-3.0, 0.0, -7.5], [-3.0, 0.0, -7.5], 1.2),
        monster("bat overhead", [0.0, 6.0, -3.0], [0.0, 6.0, -3.0], 0.3),
        monster("wolf dashing across", [-6.0, 0.0, -2.0], [6.0, 0.0, -2.0], 0.4),
    ];

    // The client sends only where it aims. The server owns the shape and the caster's position.
    let (caster, aim) = ([0.0, 0.0, 0.0], [0.0, 0.0, -25.0]);
    let breath = Indicator { above: Some(2.5), ..Indicator::new(Sector::new(10.0, degrees(80.0))) };
    let breath = breath.at(caster).facing_toward(aim);
    println!("broadcast, for every client to draw: {}\n", serde_json::to_string(&breath)?);

    let cast = Cast::new(&breath, &walls)?;
    let bodies = monsters.each_ref().map(|monster| monster.body);
    let mut hit_now = [false; 5];
    cast.hits_into(&bodies, &mut hit_now)?;
    for (Monster { name, last_tick, body }, hit_now) in monsters.iter().zip(hit_now) {
        if hit_now {
            let [x, _, z] = cast.nearest_outside(body.position, body.radius);
            println!("{name}: hit; it could have dodged to x {x:.1}, z {z:.1}");
        } else if cast.hits_moving(*last_tick, body.position, body.radius) {
            println!("{name}: hit between ticks");
        } else {
            println!("{name}: safe");
        }
    }
    Ok(())
}
