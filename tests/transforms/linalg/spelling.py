"""Short ways to write the programs of these tests."""

import re


def function(arguments, result, *lines):
    """Return a function whose result is `%r`."""
    return "\n".join(
        [f"func.func @f({arguments}) -> {result} {{", *lines, f"return %r : {result}\n}}"]
    )


def generic(name, maps, inputs, output, body, reduce=""):
    """Spell a generic on f32 from `"ij j -> ij"` and operands such as `"%a: tensor<4xf32>"`.

    The body sees `%x0`, `%x1`, ... and `%out`, and defines `%y`.
    """
    loops = sorted(set(re.findall("[a-z]", maps)))
    spelled = [
        f"affine_map<({', '.join(loops)}) -> ({', '.join(word.strip('_'))})>"
        for word in maps.replace("->", "").split()
    ]
    kinds = ", ".join('"reduction"' if loop in reduce else '"parallel"' for loop in loops)
    values, types = ([operand.split(": ", 1)[part] for operand in inputs] for part in (0, 1))
    ins = f"ins({', '.join(values)} : {', '.join(types)})" if inputs else ""
    arguments = ", ".join([*(f"%x{n}: f32" for n in range(len(inputs))), "%out: f32"])
    result = output.split(": ", 1)[1]
    return f"""{name and name + " = "}linalg.generic
        {{indexing_maps = [{", ".join(spelled)}], iterator_types = [{kinds}]}}
        {ins} outs({output}) {{
        ^bb0({arguments}):
        {body}
        linalg.yield %y : f32
    }} {name and "-> " + result}"""


NEGATE = "%y = arith.negf %x0 : f32"
ADD = "%y = arith.addf %x0, %x1 : f32"
ACCUMULATE = "%y = arith.addf %x0, %out : f32"
