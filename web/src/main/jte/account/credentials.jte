@import stones.web.account.Credentials
@param stones.web.http.Page page
@param java.util.List<Credentials.Entry> entries
<ul class="rows">
  @for(Credentials.Entry entry : entries)
  <li>
    <span>${entry.label().isEmpty() ? "Unnamed" : entry.label()} <small>since @template.part.time(at = entry.createdAt())</small></span>
    @if(entry.id() == page.caller().orElseThrow().credential())<span class="tag">This browser</span>@else@template.part.button(page = page, action = "/account/revoke/" + entry.id(), label = "Revoke")@endif
  </li>
  @endfor
</ul>
