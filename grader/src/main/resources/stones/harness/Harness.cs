// Calls a user's C# function. Harness.java describes the messages.
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Linq;
global using System.Numerics;
global using System.Text;
using System.Reflection;
using System.Runtime.CompilerServices;

static class StonesHarness {
    static readonly System.IO.TextWriter Out = Console.Out;

    // The first thread has a stack of only 1 MiB on Windows.
    static void Main() => new System.Threading.Thread(Serve, 64 << 20).Start();

    static void Serve() {
        var grids = Console.In;
        Console.SetIn(System.IO.TextReader.Null);
        var function = Find();
        Say(function == null ? "missing" : "ready");
        for (string line; (line = grids.ReadLine()) != null;) {
            try {
                // Each call gets a new instance, as on the original problem's site.
                var solution = function.IsStatic ? null : Activator.CreateInstance(function.DeclaringType, true);
                Say("returned " + Json(function.Invoke(solution, new object[] {Grid(line)})));
            } catch (TargetInvocationException crash) {
                Say("crashed");
                var trace = crash.InnerException.ToString().Split('\n');
                Out.Write(string.Join('\n', trace.Where(frame => !frame.Contains("Invoke"))));
                Environment.Exit(1);
            }
        }
    }

    // The class Solution goes before any other that has the method.
    static MethodInfo Find() => typeof(StonesHarness).Assembly.GetTypes()
        .OrderBy(type => type.Name != "Solution")
        .SelectMany(type => type.GetRuntimeMethods())
        .FirstOrDefault(method => method.Name is "MinimumMoves" or "minimumMoves"
            && method.GetParameters().Select(each => each.ParameterType).SequenceEqual(new[] {typeof(int[][])}));

    // Reads a line like [[2,0],[1,1]].
    static int[][] Grid(string line) =>
        line[2..^2].Split("],[").Select(row => row.Split(',').Select(int.Parse).ToArray()).ToArray();

    static string Json(object value) => value switch {
        null => "null",
        string text => text.ReplaceLineEndings(";"),
        IEnumerable elements => "[" + string.Join(',', elements.Cast<object>().Select(Json)) + "]",
        ITuple tuple => Json(Enumerable.Range(0, tuple.Length).Select(k => tuple[k])),
        _ => Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture),
    };

    static void Say(string message) => Out.Write("\n\u001estones " + message + "\n");
}
