-- For wrk. Each line of the file is "METHOD PATH HEADER VALUE"; a POST sends a right sequence or a wrong count in turn.
local requests = {}
local sent = 0

function init(args)
  for line in io.lines(args[1]) do
    local method, path, header, value = line:match("(%S+) (%S+) (%S+) (.*)")
    local body = method == "POST" and (#requests % 2 == 0 and "2 1 2 2\n2 2 1 2\n1 2 0 2\n" or "5") or nil
    requests[#requests + 1] = wrk.format(method, path, { [header] = value }, body)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format("RESULT %d %f %f %d\n", summary.requests, summary.duration / 1e6, latency:percentile(99) / 1000,
    errors.status + errors.timeout + errors.read + errors.write + errors.connect))
end
