-- wrk script: sends prepared requests in rotation and looks at every reply.
-- Arguments: a file of NUL-ended fields (HTTP head, body, body of a second round or nothing), and the marker.
local firsts, seconds, waiting = {}, {}, {}
local turn, marker = 0, nil

-- Global, so that done() can read them from the thread.
completed, failed, failure = 0, 0, ""

local function framed(head, body)
  return head .. "content-length: " .. #body .. "\r\n\r\n" .. body
end

function init(args)
  marker = args[2]
  local file = assert(io.open(args[1], "rb"))
  for head, body, second in file:read("*a"):gmatch("(%Z*)%z(%Z*)%z(%Z*)%z") do
    firsts[#firsts + 1] = framed(head, body)
    if second ~= "" then
      local before, after = second:match("^(.*)@STATE@(.*)$")
      seconds[body:match('"id":(%d+)')] = { head = head, before = before, after = after }
    end
  end
  file:close()
end

-- Questions that wait for their second round go first.
function request()
  if #waiting > 0 then return table.remove(waiting) end
  turn = turn % #firsts + 1
  return firsts[turn]
end

function response(status, _, body)
  if status == 200 and body:find(marker, 1, true) then
    completed = completed + 1
    return
  end
  local second, state = seconds[body:match('"id":(%d+)')], body:match('"requestState":"([^"]*)"')
  if status == 200 and second and state then
    waiting[#waiting + 1] = framed(second.head, second.before .. state .. second.after)
  else
    failed = failed + 1
    failure = status .. " " .. body:sub(1, 300)
  end
end

local only
function setup(thread) only = thread end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    "\nRESULT %d %d %d %d %d %s",
    only:get("completed"), only:get("failed"), errors.connect + errors.read + errors.write + errors.timeout,
    summary.duration, latency:percentile(99), only:get("failure")
  ))
end
