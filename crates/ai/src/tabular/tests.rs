use super::*;

const GREEDY: Parameters = Parameters {
    method: Method::QLearning,
    update: Update::Standard,
    discount: 0.5,
    rate: None,
    explore_every: 0,
    random_share: 1.0,
};

fn value_after(parameters: Parameters, rewards: &[f64]) -> f64 {
    let mut learner = Learner::new(1, 1, parameters);
    for &reward in rewards {
        learner.step(0, 0.0, &mut Rng::new(1), || 0);
        learner.conclude(reward);
    }
    learner.rows()[0].values[0]
}

#[test]
fn one_over_the_visits_averages_the_rewards_and_a_fixed_rate_forgets() {
    assert_eq!(value_after(GREEDY, &[10.0, 20.0, 60.0]), 30.0);
    assert_eq!(value_after(Parameters { rate: Some(0.5), ..GREEDY }, &[8.0, 16.0]), 10.0);
}

#[test]
fn decaying_twice_settles_on_half_the_value() {
    let parameters = Parameters { update: Update::DoubleDecay, ..GREEDY };
    assert!((value_after(parameters, &[10.0; 100]) - 5.0).abs() < 1e-9);
}

/// State 0 leads to a cliff's edge, where action 0 earns 8 and action 1 loses 8. All play is random.
#[test]
fn q_learning_values_the_best_policy_and_sarsa_the_one_that_it_follows() {
    for (method, exact) in [(Method::QLearning, 1.0 + 0.5 * 8.0), (Method::Sarsa, 1.0)] {
        let parameters = Parameters { method, rate: Some(0.002), explore_every: 1, ..GREEDY };
        let (mut learner, mut rng) = (Learner::new(2, 2, parameters), Rng::new(2));
        for _ in 0..20_000 {
            learner.step(0, 0.0, &mut rng, || 0);
            let (action, _) = learner.step(1, 1.0, &mut rng, || 0);
            learner.conclude([8.0, -8.0][action]);
        }
        assert!((learner.rows()[0].values[0] - exact).abs() < 0.4, "{learner:?}");
    }
}

#[test]
fn every_nth_decision_explores_at_random_or_on_advice() {
    let parameters = Parameters { explore_every: 11, random_share: 0.5, ..GREEDY };
    let (mut learner, mut rng, mut advised) = (Learner::new(1, 4, parameters), Rng::new(3), 0);
    for decision in 1..=11_000 {
        let (action, motive) = learner.step(0, 1.0, &mut rng, || 3);
        assert_eq!(motive == Motive::Best, decision % 11 != 0);
        advised += u32::from(motive == Motive::Advice && action == 3);
    }
    assert!((450..550).contains(&advised), "{advised}");
}
