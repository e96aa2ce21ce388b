def test_work_survives_a_restart(app_server):
    made = app_server.call("create", job={"title": "Mine"})
    app_server.restart()
    assert app_server.call("read", work=made["work"])["job"] == made["job"]
