from scenec.knowledge import relation_names
from scenec.knowledge.relations import RELATIONS


def test_each_relation_has_a_named_constant():
    constants = {value for name, value in vars(relation_names).items() if name.isupper() and isinstance(value, str)}
    assert constants == set(RELATIONS)
