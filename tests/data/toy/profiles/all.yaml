id: toy/all
title: The whole language
profiles: [toy/words]
clauses: [toy/2, toy/3]
