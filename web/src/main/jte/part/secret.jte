@param String label
@param String value
<div class="secret">
  <label>${label}<input readonly autocomplete="off" value="${value}"></label>
  <button type="button" data-copy="${value}" hidden>Copy</button>
</div>
