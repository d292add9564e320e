-- Plays the requests of a file in turn, from the one that is given, and counts each answer that is not a tool's success.
-- Given "refresh", it plays each once, and adds one for the refresh token of each answer.
local requests, at, threads = {}, 0, {}
local withToken
good, bad = 0, 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for line in io.lines(args[1]) do
    local fields, body = line:match('^(.*)\t(.*)$')
    local headers = {}
    for name, value in fields:gmatch('([^\t:]+): ([^\t]+)') do
      headers[name] = value
    end
    table.insert(requests, wrk.format('POST', nil, headers, body))
    if args[2] == 'refresh' then
      local start = body:match('^.*=')
      withToken = function(token)
        return wrk.format('POST', nil, headers, start .. token)
      end
    end
  end
  at = tonumber(args[2]) or 0
end

function request()
  at = withToken and at + 1 or at % #requests + 1
  return requests[at]
end

function response(status, _, body)
  if status == 200 and withToken then
    table.insert(requests, withToken(body:match('"refresh_token":"([^"]+)"')))
    good = good + 1
  elseif status == 200 and body:find('"structuredContent"', 1, true) then
    good = good + 1
  else
    bad = bad + 1
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"good":%d,"bad":%d,"seconds":%f,"p99":%f}',
    threads[1]:get('good'),
    threads[1]:get('bad') + errors.connect + errors.read + errors.write + errors.timeout,
    summary.duration / 1e6,
    latency:percentile(99) / 1e3
  ))
end
