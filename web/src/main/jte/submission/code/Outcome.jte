@param stones.web.http.Page page
@param stones.web.submission.code.CodeRoutes.OutcomeView view
!{var failure = view.trial().failure().orElse(null);}
@if(view.secondsToFinish().isPresent())
  <div class="banner warn">
    <strong>Incomplete</strong>
    <p>${String.join(" ", view.summary())}</p>
    <button type="button" data-seconds="${view.secondsToFinish().getAsLong()}">Test again for ${view.secondsToFinish().getAsLong()} s</button>
  </div>
@elseif(failure == null)
  <div class="banner ${view.trial().passed() ? "good" : ""}">
    <strong>${view.trial().passed() ? "Passed" : "Stopped"}</strong>
    <p>${view.trial().tried() == 0 ? "The function had not answered any grid yet." : String.join(" ", view.summary())}</p>
  </div>
@else
  @template.submission.code.failure(page = page, grid = failure.grid(), optimum = failure.optimum(), returned = failure.returned(), message = failure.message(), summary = String.join(" ", view.summary()))
@endif
