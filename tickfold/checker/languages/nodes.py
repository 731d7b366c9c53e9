"""What the grammars of Python, C, C++ and Java call the same things."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}
CLASSES = {"class_definition", "class_body", "field_declaration_list"}
BLOCKS = {"module", "block", "compound_statement", "constructor_body"}
CASES = {"case_statement", "switch_block_statement_group"}
TESTS = {"if_statement", "elif_clause", "switch_statement", "switch_expression"}
LOOPS = {"for_statement", "for_range_loop", "enhanced_for_statement"}
LOOPS |= {"while_statement", "do_statement"}
JUMPS = {"break_statement", "continue_statement", "return_statement"}
DECLARATIONS = {"declaration", "local_variable_declaration", "field_declaration", "preproc_def"}
ACTIONS = {"expression_statement", "delete_statement"}

ASSIGNMENTS = {"assignment", "augmented_assignment", "assignment_expression", "named_expression"}
OPERATIONS = {"binary_expression", "binary_operator", "boolean_operator", "comparison_operator"}
NEGATIONS = {"unary_expression", "unary_operator", "not_operator"}
CALLS = {"call", "call_expression", "method_invocation", "object_creation_expression"}
SUBSCRIPTS = {"subscript", "subscript_expression", "array_access"}
MEMBERS = {"attribute", "field_expression", "field_access"}
TABLES = {"list", "tuple", "initializer_list", "array_initializer"}
UNPACKINGS = {"pattern_list", "tuple_pattern", "list_pattern", "structured_binding_declarator"}
SEQUENCES = TABLES | UNPACKINGS | {"argument_list", "expression_list"}
NUMBERS = {"integer", "number_literal", "decimal_integer_literal"}
LETTERS = {"string", "char_literal", "character_literal", "string_literal"}
NAMES = {"identifier", "field_identifier"}
COMMENTS = {"comment", "line_comment", "block_comment", "line_continuation"}
BRACKETS = {"parenthesized_expression", "condition_clause"}

COMPARISONS = {"<", "<=", ">", ">=", "==", "!="}
LOGICAL = {"&&", "||", "and", "or"}
OPPOSITES = {"True": "False", "False": "True", "true": "false", "false": "true"}


def text_of(node: "Node | None") -> str:
    return node.text.decode() if node and node.text else ""


def parts(node: "Node") -> list["Node"]:
    """Its children, without punctuation and comments."""
    return [child for child in node.named_children if child.type not in COMMENTS]


def field(node: "Node", *names: str) -> "Node | None":
    """The first of these fields that it has."""
    return next(filter(None, map(node.child_by_field_name, names)), None)


def kind_above(node: "Node") -> str:
    return node.parent.type if node.parent else ""


def index_of(subscript: "Node") -> "Node":
    index = parts(subscript)[-1]
    return parts(index)[0] if index.type == "subscript_argument_list" and parts(index) else index


def callee(call: "Node") -> "Node | None":
    """The last name before the brackets."""
    named = field(call, "function", "name", "type")
    while named and (inner := field(named, "attribute", "field", "name")):
        named = inner
    return named


def receiver(call: "Node") -> "Node | None":
    """What a method is called on."""
    function = field(call, "function")
    return parts(function)[0] if function and function.type in MEMBERS else field(call, "object")


def arguments(call: "Node") -> list["Node"]:
    return parts(listed) if (listed := field(call, "arguments")) else []


def operator(node: "Node") -> str:
    return "" if node.type == "fold_expression" else text_of(field(node, "operator", "operators"))


def is_test(node: "Node") -> bool:
    """Whether its truth is what counts."""
    above = node.parent
    if not above or not node.is_named or node.type in COMMENTS:
        return False
    if above.type in BRACKETS or operator(above) == "!" or above.type == "not_operator":
        return is_test(above) or above.type not in BRACKETS
    returned = above.type == "return_statement" and operator(node) in LOGICAL | COMPARISONS
    asked = field(above, "condition") == node and not above.type.startswith("switch")
    return returned or asked or operator(above) in LOGICAL or above.type == "if_clause"


def is_compared(node: "Node") -> bool:
    return bool(node.parent and operator(node.parent) in COMPARISONS)


def is_bound(node: "Node") -> bool:
    """An index, an end of a range, or the right side of a comparison."""
    above = node.parent
    call = above.parent if above and above.type == "argument_list" else None
    ranged = bool(call and text_of(callee(call)) == "range")
    limit = is_compared(node) and node.next_sibling is None
    return ranged or limit or "subscript" in kind_above(node) or kind_above(node) == "array_access"
