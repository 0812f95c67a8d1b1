-- For wrk: each request is the signed event of another new issue. Arguments: the body's template, and a file of
-- "number signature" lines.
local before, after, numbers, signatures, sent = nil, nil, {}, {}, 0

function init(args)
  before, after = io.open(args[1]):read("*a"):match("^(.*)NUMBER(.*)$")
  for line in io.lines(args[2]) do
    numbers[#numbers + 1], signatures[#signatures + 1] = line:match("(%S+) (%S+)")
  end
end

function request()
  local next = sent % #numbers + 1
  sent = sent + 1
  return wrk.format("POST", nil, {
    ["Content-Type"] = "application/json",
    ["X-GitHub-Event"] = "issues",
    ["X-GitHub-Delivery"] = "delivery-" .. sent,
    ["X-Hub-Signature-256"] = signatures[next],
  }, before .. numbers[next] .. after)
end

function done(summary)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  io.write(string.format("%f %d\n", summary.requests / summary.duration * 1e6, failed))
end
