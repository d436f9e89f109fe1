@import stones.web.account.Credential
@param stones.web.http.Page page
@param java.util.List<Credential> entries
<ul class="rows">
  @for(Credential entry : entries)
  <li>
    <span>${entry.label().isEmpty() ? "Unnamed" : entry.label()} @if(!entry.scope().isEmpty())<span class="tag">Only ${entry.scope()}</span>@endif <small>since @template.part.time(at = entry.createdAt())@if(entry.expiresAt() != null), until @template.part.time(at = entry.expiresAt())@endif</small></span>
    @if(entry.id() == page.caller().orElseThrow().credentialId())<span class="tag">This browser</span>@else@template.part.button(page = page, action = "/account/revoke/" + entry.id(), label = "Revoke")@endif
  </li>
  @endfor
</ul>
