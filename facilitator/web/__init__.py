"""Flask and Socket.IO: the teacher's, the students' and the projector's pages."""
