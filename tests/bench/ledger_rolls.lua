-- For wrk: spends grant 1 of each ledger in turn. The words are the rolls in a request, then the ids.
local requests, sent = {}, 0

function init(words)
  local body = string.format('{"grant":1,"count":%d}', words[1])
  for i = 2, #words do
    requests[i - 1] = wrk.format("POST", "/loot/ledgers/" .. words[i] .. "/rolls", nil, body)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
