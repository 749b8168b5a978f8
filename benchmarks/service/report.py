from statistics import median


def report(what, figure, *, unit="x", at_least=None, at_most=None, note=""):
    target = ""
    if at_least is not None:
        target = f"at least {at_least}: {'met' if figure >= at_least else 'MISSED'}"
    if at_most is not None:
        target = f"at most {at_most}: {'met' if figure <= at_most else 'MISSED'}"
    print(f"{what:58} {figure:8.2f} {unit:3} {target:22} {note}".rstrip(), flush=True)


def compare(rounds, what, ours, theirs, **target):
    """Report the median ratio of two of the rates that each round measured."""
    ratios = [each[ours] / each[theirs] for each in rounds]
    rates = (f"{median(each[name] for each in rounds):,.0f}/s" for name in (ours, theirs))
    note = f"{' against '.join(rates)}; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
    report(what, median(ratios), note=note, **target)
