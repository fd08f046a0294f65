-- Makes wrk send the requests of a file in turn. Each line is a method, a path and a body, separated by tabs.

local all, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local method, path, body = line:match("^(.-)\t(.-)\t(.*)$")
    all[#all + 1] = wrk.format(method, path, {}, body ~= "" and body or nil)
  end
end

function request()
  sent = sent % #all + 1
  return all[sent]
end
