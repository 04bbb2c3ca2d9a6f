"""For reading the names of skills."""

from sim.keys.skills import SkillList, SkillMeaning, skill_key, skill_number

__all__ = ["SkillList", "SkillMeaning", "skill_key", "skill_number"]
