id: toy/words
title: Colours and shapes
clauses: [toy/1]
