@import stones.testcases.*
@param java.util.List<Case> cases
<ul class="tiles">
  @for(Case each : cases)
  <li class="tile ${each.misstated() ? "wrong" : ""}">
    @template.part.thumb(each.grid())
    <strong>${each.label()}</strong>
    <span>@if(each.misstated())States ${each.stated()}, but takes @endif${Words.count(each.optimum(), "move")}</span>
    @if(each.grid().cells() <= 400)<a href="/workbench?grid=${java.net.URLEncoder.encode(each.grid().toString(), java.nio.charset.StandardCharsets.UTF_8)}">Open<span class="unseen"> ${each.name()}</span></a>@endif
  </li>
  @endfor
</ul>
