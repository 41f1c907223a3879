use parlour::InputError;
use parlour::punch::mix;

fn mixed(parts: &[(&str, &str)]) -> Result<String, InputError> {
    let read =
        |(litres, percent): &(&str, &str)| (litres.parse().unwrap(), percent.parse().unwrap());
    let (volume, strength) = mix(&parts.iter().map(read).collect::<Vec<_>>())?;
    Ok(format!(
        "{:.4} l, {:.3} %",
        volume.litres(),
        strength.percent()
    ))
}

#[test]
fn mixing_shrinks_as_the_alcohol_tables_say() {
    assert_eq!(
        mixed(&[("1", "96"), ("1", "0")]).unwrap(),
        "1.9392 l, 49.505 %"
    );
    assert_eq!(mixed(&[("0.7", "37.5")]).unwrap(), "0.7000 l, 37.500 %");
}

#[test]
fn nothing_and_too_much_are_refused() {
    assert_eq!(mixed(&[("0", "40")]), Err(InputError::EmptyBowl));
    assert_eq!(mixed(&[("1e306", "1"); 2]), Err(InputError::TooLarge));
}
