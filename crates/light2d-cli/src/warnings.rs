//! Prints a scene's warnings.

/// A generated scene may repeat one mistake a million times.
const MOST_SHOWN: usize = 5;

/// Prints the first few of each kind, and counts the rest.
pub fn print(warnings: impl IntoIterator<Item = String>) {
    let (mut shown, mut rest) = (Vec::<String>::new(), 0);
    for warning in warnings {
        // What follows the place is the cause, which may quote a number or a colour.
        let cause = warning.rsplit(": ").next().unwrap_or_default();
        let kind: String = cause
            .chars()
            .take_while(|&it| it != '#' && !it.is_ascii_digit() && it != '-')
            .collect();
        if shown.iter().filter(|it| **it == kind).count() < MOST_SHOWN {
            eprintln!("warning: {warning}");
            shown.push(kind);
        } else {
            rest += 1;
        }
    }
    if rest > 0 {
        eprintln!("warning: and {rest} more");
    }
}
