@param java.util.List<stones.web.account.mail.FailedMail> failed
@param java.time.ZoneId zone = java.time.ZoneOffset.UTC
<ul class="rows">
  @for(var mail : failed)
  <li>
    <span><strong>${mail.login()}</strong> ${mail.address()} <span class="tag">${mail.kind().title}</span> <small>@template.part.time(mail.createdAt(), zone)</small><br>${mail.problem()}</span>
    @if(mail.dueAt() == null)<span class="tag bad">Not sent</span>@else<span class="tag">Will be tried again</span>@endif
  </li>
  @endfor
</ul>
