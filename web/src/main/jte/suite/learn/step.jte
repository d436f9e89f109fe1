@import stones.reference.Cell
@import stones.web.suite.learn.ArrowShape
@import stones.web.suite.learn.Step
@param Step step
<%-- A cell is 100 units wide. --%>
!{int columns = step.size().columns();}
<svg viewBox="-10 -10 ${100 * columns + 20} ${100 * step.size().rows() + 20}" role="img" aria-label="Row by row: ${String.join(", ", step.cells().stream().map(Step.Shown::label).toList())}">
  @for(int i = 0; i < step.cells().size(); i++)
    !{Step.Shown cell = step.cells().get(i);}
    <g transform="translate(${100 * (i % columns)} ${100 * (i / columns)})">
      <rect class="${cell.excess() < 0 ? "vacant" : cell.excess() == 0 ? "settled" : "surplus"}${step.path().contains(new Cell(i / columns, i % columns)) ? " on-path" : ""}" x="4" y="4" width="92" height="92" rx="14"></rect>
      <text x="50" y="50">${cell.label()}</text>
      @if(!step.heights().isEmpty())<text class="height" x="20" y="20">${step.heights().get(i)}</text>@endif
    </g>
  @endfor
  @for(ArrowShape arrow : ArrowShape.of(step))
    <g class="carry">
      <polyline points="${arrow.shaft()}"></polyline>
      <polygon points="${arrow.head()}"></polygon>
      <g transform="translate(${Math.round(arrow.badge().x())} ${Math.round(arrow.badge().y())})"><circle r="11"></circle><text>${arrow.label()}</text></g>
    </g>
  @endfor
</svg>
