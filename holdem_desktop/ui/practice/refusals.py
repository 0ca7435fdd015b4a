"""Says why an action that was entered no longer fits, after an earlier change."""

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.betting import price
from holdem_desktop.engine.money import Amount
from holdem_desktop.practice.draft_run import DraftRun
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.sentences import as_sentence, paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.table.table_text import TableText


def refusal_text(run: DraftRun, point: int, table_text: TableText) -> str:
    """Empty unless the hand stops at this point for that reason."""
    if point < run.last or not run.stuck:
        return ""
    if run.refused is None:
        return tr("An action is missing here. Enter it, and your later actions come back.")
    (action, error), state = run.refused, run.hand(point).state
    amounts = {
        k: table_text.amount(v.chips) for k, v in error.values.items() if isinstance(v, Amount)
    }
    if action.kind is Kind.CHECK:
        call = table_text.amount(price(state, state.to_act or 0))
        cause = tr("A check is not possible: it costs {call} to call", call=call)
    else:
        cause = (
            tr(error.refusal.value, **amounts) if error.refusal and amounts else error_text(error)
        )
    return paragraph(
        tr("The action that you entered here no longer fits."),
        as_sentence(cause),
        tr("Choose another action."),
    )
