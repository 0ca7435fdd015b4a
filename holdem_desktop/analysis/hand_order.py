"""The 169 starting hands from best to worst, which gives a range such as `15%` its meaning."""

_ORDER = """
AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs AQo KJs QJs KTs AJo KQo QTs A9s 77 ATo JTs KJo A8s
K9s QJo A7s KTo Q9s A5s 66 A6s QTo J9s A9o A4s T9s K8s JTo A3s K7s A8o Q8s K9o A2s J8s K6s 55
T8s A7o 98s Q9o K5s A5o J9o Q7s T9o A6o K4s A4o K8o J7s Q6s T7s K3s 97s 87s 44 A3o Q5s K7o K2s
Q8o J8o Q4s A2o T8o J6s K6o 76s 98o T6s 86s Q3s 96s J5s K5o Q2s J4s 33 Q7o 65s K4o 75s J3s J7o
T5s T7o 85s Q6o 87o 97o 95s K3o T4s J2s 54s Q5o 64s T3s K2o 22 74s Q4o 84s T2s 76o J6o 94s 86o
T6o 53s 96o 93s Q3o J5o 63s 43s 92s Q2o 73s 65o J4o 83s 75o 52s 82s 85o T5o J3o 95o 42s 54o 62s
T4o J2o 72s 64o 32s T3o 74o 84o T2o 94o 53o 93o 63o 43o 92o 73o 83o 52o 82o 42o 62o 72o 32o
"""

BEST_FIRST = tuple(_ORDER.split())
"""By equity against three random hands, from eight million deals each."""
