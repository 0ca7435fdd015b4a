"""From the lines of a whole PokerStars hand to its record, once its money is seen to add up."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from holdem_desktop.engine.actions import CALL, FOLD, MUCK, SHOW, Action
from holdem_desktop.engine.money import Money
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.rules import Ante, Blind, Post, Rules, Setup, Structure
from holdem_desktop.formats.pokerstars.ledger import Ledger, ParsedPlayer
from holdem_desktop.game.record import BoardMove, HandRecord, Move, PlayerMove, RecordError

_CENT = Decimal("0.01")


def to_record(ledger: Ledger) -> HandRecord:
    if ledger.total is None:
        raise RecordError("the hand is cut short: it has no summary with the total pot")
    players = _from_the_button(ledger)
    pot = _settle(ledger, players, ledger.total)
    money = Money(_chip(ledger, players), ledger.header.symbol)
    try:
        setup = _setup(ledger, players, money)
    except ValueError as error:
        raise RecordError(str(error)) from None
    names = tuple(player.name for player in players)
    paid, cashed = tuple(p.collected for p in players), tuple(p.cashed for p in players)
    notes = _excuse_double(ledger, players)
    if ledger.cap:
        cap = money.text(money.chips(ledger.cap))
        notes.append(f"the table is capped, so no stack counts for more than {cap}")
    return HandRecord(
        setup,
        names,
        tuple(player.pocket for player in players),
        tuple(_moves(ledger, players, money)),
        collected=paid if any(paid + cashed) else None,
        cap_known=False,
        hero=names.index(ledger.dealt_to[0]) if len(set(ledger.dealt_to)) == 1 else None,
        origin=replace(
            ledger.header.origin,
            table=ledger.table,
            table_size=ledger.table_size,
            seat_numbers=tuple(player.chair for player in players),
        ),
        second_board=ledger.second_board,
        cash_outs=cashed if any(cashed) else None,
        notes=tuple(notes),
        early_folds=True,
        total_pot=pot,
        numbered_by_line=True,
    )


def _from_the_button(ledger: Ledger) -> list[ParsedPlayer]:
    if (button := ledger.button) is None:
        raise RecordError("no line says which seat has the button")
    players = [player for player in ledger.players.values() if player.dealt_in]
    players.sort(key=lambda player: (player.chair <= button, player.chair))
    if broke := [player.name for player in players if not player.stack]:
        raise RecordError(f"{broke[0]} starts with no chips")
    if len(players) < 2:
        raise RecordError("fewer than two players take part")
    return players


def _settle(ledger: Ledger, players: list[ParsedPlayer], total: Decimal) -> Decimal:
    """Check the room's sums, and return the pot without any uncalled bet."""
    if not any(player.collected for player in players):
        for player in players:
            player.collected = player.summary_won
    spent = sum(player.spent for player in players)
    *_, second, top = sorted(players, key=lambda player: player.wagered)
    uncalled = top.wagered - second.wagered
    pot = spent - uncalled
    # Older files have no line for the uncalled bet, and some count it in the pot.
    if total != pot and (total != spent or top.collected < uncalled):
        raise RecordError(
            f"the money does not add up: the bets come to {pot}, but the pot is given as {total}",
            ledger.total_line,
        )
    paid = sum(player.collected for player in players) + sum(ledger.fees)
    # The room keeps the share of a player who cashed out.
    may_fall_short = not ledger.fees or any(player.cashed for player in players)
    if paid > total or (paid < total and not may_fall_short):
        raise RecordError(
            f"the money does not add up: winnings and rake come to {paid}, but the pot is {total}",
            ledger.total_line,
        )
    top.collected -= total - pot
    return pot


def _excuse_double(ledger: Ledger, players: list[ParsedPlayer]) -> list[str]:
    """A shown card that is also on the board refuses the hand, unless its owner wins without it."""
    if ledger.double is None:
        return []
    line, owner, card = ledger.double
    rivals = [player for player in players if not player.folded and player is not owner]
    strength = best_hand(ledger.board + owner.pocket).strength
    beaten = [
        len(rival.pocket) == 2
        and not rival.collected
        and best_hand(ledger.board + rival.pocket).strength < strength
        for rival in rivals
    ]
    if len(owner.pocket) != 1 or not owner.collected or not beaten or not all(beaten):
        raise RecordError(f"{card} was already dealt to the board", line)
    for rival in rivals:
        rival.last_word = None
    return [
        f"line {line} shows {card}, which is on the board; it is taken as unknown, since "
        f"{owner.name} wins whatever it was, and the beaten hands as mucked"
    ]


def _chip(ledger: Ledger, players: list[ParsedPlayer]) -> Decimal:
    if ledger.header.symbol:
        return _CENT
    figures = [*ledger.header.stakes, ledger.cap or 0, *(paid for _, _, paid in ledger.posts)]
    figures += [figure for p in players for figure in (p.stack, p.ante, p.collected)]
    figures += [move[3] for move in ledger.moves if isinstance(move, tuple)]
    return _CENT if any(figure % 1 for figure in figures) else Decimal(1)


def _setup(ledger: Ledger, players: list[ParsedPlayer], money: Money) -> Setup:
    structure, big = ledger.header.structure, money.chips(ledger.big_blind)
    stacks = tuple(money.chips(min(p.stack, ledger.cap or p.stack)) for p in players)
    antes = [money.chips(player.ante) for player in players]
    low, high = map(money.chips, ledger.header.stakes)
    by_bets = structure is Structure.LIMIT and big == low
    small, posts, short_blind = big // 2 if by_bets else low, [], False
    for player, blind, paid in ledger.posts:
        seat, owed = players.index(player), money.chips(paid)
        all_in = player.ante + player.dead + paid == player.stack
        if blind is Blind.BIG and all_in and owed < big:
            owed, short_blind = big, True
        elif blind is Blind.SMALL and by_bets and not all_in:
            small = owed
        posts.append(Post(seat, blind, owed))
    big_seats = [post.seat for post in posts if post.blind is Blind.BIG]
    payers = [seat for seat, ante in enumerate(antes) if ante]
    style = Ante.UNTRIMMED
    if payers and all(
        ante in (max(antes), stack) for ante, stack in zip(antes, stacks, strict=True)
    ):
        antes, style = [max(antes)] * len(antes), Ante.EACH
    elif payers and payers == big_seats and not short_blind:
        style = Ante.BIG_BLIND
    bets = (big, big if structure is not Structure.LIMIT else high if by_bets else 2 * big)
    rules = Rules(structure, small, big, max(antes), style, bets=bets, money=money)
    return Setup(rules, stacks, len(players) - 1, tuple(posts), tuple(antes))


def _moves(ledger: Ledger, players: list[ParsedPlayer], money: Money) -> Iterator[Move]:
    for move in ledger.moves:
        if isinstance(move, BoardMove):
            yield move
            continue
        line, player, kind, to = move
        action = Action(kind, money.chips(to)) if to else FOLD if kind is FOLD.kind else CALL
        yield PlayerMove(line, players.index(player), action)
    live = [player for player in players if not player.folded]
    for player in live:
        line, shown = player.last_word or (ledger.total_line, False)
        won = player.collected or player.cashed
        # A loser who shows one card, or says nothing, has given the hand up.
        if shown and (len(player.pocket) == 2 or won or len(live) == 1):
            yield PlayerMove(line, players.index(player), SHOW)
        elif not won and len(live) > 1:
            yield PlayerMove(line, players.index(player), MUCK)
