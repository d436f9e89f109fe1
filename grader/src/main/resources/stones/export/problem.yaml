name: One Stone in Every Cell
uuid: @uuid@
source: Stones Judge
validation: custom
limits:
  output: @outputMebibytes@
