//! Prints how many call-only six-seat hands rs_poker's arena plays in a CPU-second.

use std::error::Error;

use rs_poker::arena::agent::CallingAgent;
use rs_poker::arena::{Agent, GameStateBuilder, HoldemSimulationBuilder};

const HANDS: u32 = 300_000;

async fn play() -> Result<(), Box<dyn Error>> {
    let caller = CallingAgent::new("call");
    for _ in 0..HANDS {
        let table = GameStateBuilder::new().num_players_with_stack(6, 10_000.0).blinds(100.0, 50.0);
        let agents = (0..6).map(|_| Box::new(caller.clone()) as Box<dyn Agent>).collect();
        let builder = HoldemSimulationBuilder::default().game_state(table.build()?);
        let mut hand = builder.agents(agents).build()?;
        hand.run().await;
        assert_eq!(hand.game_state.total_pot, 600.0);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = cpu_time::ProcessTime::now();
    tokio::runtime::Builder::new_current_thread().build()?.block_on(play())?;
    println!("{}", f64::from(HANDS) / start.elapsed().as_secs_f64());
    Ok(())
}
