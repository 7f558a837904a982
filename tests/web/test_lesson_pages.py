"""A lesson on guests' phones and the TV."""

from harness.nights import Night, start
from harness.seat_requests import Seen, parsed


def test_guests_follow_a_lesson_in_their_own_language_and_a_seat_plays_for_nothing(server):
    teach = start("ak47", "Ben", fee=100) | {"do": "teach"}
    table = server.table(Night(2).enter(teach).record)
    ana = table.seat("Ana")

    def pages(language):
        paths = (f"/t/{table.code}", f"/t/{table.code}/tv")
        replies = (server.http.get(path, headers={"Accept-Language": language}) for path in paths)
        return [parsed(reply.text).text for reply in replies]

    assert all("Take the Jokers out of one pack." in page for page in pages("en"))
    assert all("Уберите из колоды джокеров." in page for page in pages("ru"))
    assert "Take the Jokers out" in Seen(ana).parts["heading"].text
    assert ana.send({"do": "lesson_step", "number": 2}).status_code == 403
    table.do("practise", dealer="Ben", players=["Ana", "Ben"])
    assert all("Ana: call $1.00 to stay in blind" in page for page in pages("en"))
    assert ana.do("fold", "Ana")["balances"] == {"Ana": 0, "Ben": 0}
    assert "Ben wins without showing. This was for no money." in Seen(ana).parts["board"].text
