-- For wrk: sends a command to each game in turn. The words are the command, then the games' ids.
local requests, sent = {}, 0

function init(words)
  for i = 2, #words do
    local body = string.format('{"game":"%s","player":"Ann","command":"%s"}', words[i], words[1])
    requests[i - 1] = wrk.format("POST", "/stag/command", nil, body)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
